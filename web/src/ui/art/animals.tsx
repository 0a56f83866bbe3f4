import type { ComponentChildren, JSX } from "preact";
import { Cheeks, CREAM, Eyes, GOLD, Line, Mirror, PINK, PLUM, Tube } from "./shapes";

interface Animal {
  fur: string;
  /** A background that contrasts with the fur. */
  ground: string;
  /** Drawn round the origin, about 38 units wide without its ears, in the inherited fill. */
  Head: () => JSX.Element;
}

function Face({ children }: { children?: ComponentChildren }) {
  return (
    <>
      <ellipse rx="18" ry="16" />
      {children}
      <Cheeks />
      <Eyes />
    </>
  );
}

function Muzzle({ nose = PLUM }: { nose?: string }) {
  return (
    <>
      <path d="M-2.4 3.6h4.8L0 6.2Z" fill={nose} />
      <Line d="M-4.5 9Q-1.5 11.5 0 7Q1.5 11.5 4.5 9" width={1.2} />
    </>
  );
}

function Lion() {
  return (
    <>
      <path
        d="M0-21a8 8 0 0 1 13 4 8 8 0 0 1 8 11 8 8 0 0 1 0 13 8 8 0 0 1-8 10 8 8 0 0 1-13 4 8 8 0 0 1-13-4 8 8 0 0 1-8-10 8 8 0 0 1 0-13 8 8 0 0 1 8-11 8 8 0 0 1 13-4"
        fill="#cf6422"
      />
      <g transform="scale(.9)">
        <Mirror>
          <circle cx="13" cy="-12" r="5" />
        </Mirror>
        <Face>
          <ellipse cy="8" rx="8" ry="6" fill={CREAM} stroke="none" />
        </Face>
        <Muzzle />
      </g>
    </>
  );
}

function Elephant() {
  return (
    <>
      <Mirror>
        <path d="M10-11C24-24 32-8 27 5 24 16 15 15 11 8Z" />
        <path d="M16-8C24-13 26-4 23 4 21 9 18 9 16 6Z" fill={PINK} stroke="none" />
      </Mirror>
      <g transform="scale(.9 1)">
        <Face />
      </g>
      <path d="M-4.5 5C-6 22 4 27 12 20L9 15C5 18 4 13 4.5 5" />
      <Line d="M-2 8h4M-2 12h4" width={1} />
    </>
  );
}

function Rabbit() {
  return (
    <g transform="translate(0 3)">
      <Mirror>
        <path d="M2-13C0-38 20-40 12-10Z" />
        <Line d="M7.5-15 9-26" colour={PINK} width={3.6} />
      </Mirror>
      <Face />
      <path d="M-2.2 9.5v4h4.4v-4" stroke-width="1" />
      <Muzzle nose={PINK} />
    </g>
  );
}

function Frog() {
  return (
    <>
      <path d="M-18-6C-23-23-2-24-2-11H2C2-24 23-23 18-6 27 8 14 16 0 16S-27 8-18-6Z" />
      <Mirror>
        <circle cx="10.5" cy="-11" r="5.2" fill="#fff" stroke="none" />
      </Mirror>
      <Eyes x={10} y={-11} />
      <Cheeks x={15} />
      <path d="M-10 2Q0 5 10 2C7 13-7 13-10 2Z" fill="#e8566a" />
    </>
  );
}

function Pig() {
  return (
    <>
      <Mirror>
        <path d="M5-14Q13-23 20-19 22-12 16-5Z" fill="#f47f9a" />
      </Mirror>
      <Face />
      <ellipse cy="6.5" rx="7" ry="5" fill="#f47f9a" />
      <Line d="M-2.5 5.7v1.6M2.5 5.7v1.6" width={2} />
    </>
  );
}

function Panda() {
  return (
    <>
      <Mirror>
        <circle cx="14" cy="-13" r="6.5" fill="#54445e" />
      </Mirror>
      <Face>
        <Mirror>
          <ellipse
            cx="7"
            cy="3.5"
            rx="4.8"
            ry="6.2"
            transform="rotate(-28)"
            fill="#6d5c78"
            stroke="none"
          />
        </Mirror>
      </Face>
      <Muzzle />
    </>
  );
}

function Fox() {
  return (
    <>
      <Mirror>
        <path d="M3-13 17-25Q21-14 17-4Z" />
        <path d="M10-13 16-19 16-9Z" fill={PLUM} stroke="none" />
      </Mirror>
      <path d="M-23 4Q-17-16 0-16T23 4Q12 14 0 17-12 14-23 4Z" />
      <path d="M-23 4Q-7-1 0 11 7-1 23 4 12 14 0 17-12 14-23 4Z" fill={CREAM} stroke-width="1.2" />
      <Eyes y={-2} />
      <ellipse cy="11" rx="2.6" ry="1.8" fill={PLUM} />
    </>
  );
}

function Owl() {
  return (
    <>
      <path d="M-18-21-9-15Q0-18 9-15L18-21Q19-14 17-9C25 22-25 22-17-9Q-19-14-18-21Z" />
      <Mirror>
        <circle cx="8" cy="-2" r="8" fill={CREAM} />
      </Mirror>
      <g transform="scale(1.4)">
        <Eyes x={5.4} y={-1.4} />
      </g>
      <path d="M0 2 3.5 5.5 0 11-3.5 5.5Z" fill={GOLD} />
    </>
  );
}

function Monkey() {
  return (
    <>
      <Mirror>
        <circle cx="19" r="6.5" />
        <circle cx="20" r="3.2" fill="#ffdcae" stroke="none" />
      </Mirror>
      <Face>
        <path
          d="M0-6C-8-16-19-5-11 4-16 18 16 18 11 4 19-5 8-16 0-6Z"
          fill="#ffdcae"
          stroke="none"
        />
      </Face>
      <Line d="M-6 8Q0 13.5 6 8M-1.5 4.5h.1M1.5 4.5h.1M0-16q-1-5 4-5" />
    </>
  );
}

function Cow() {
  return (
    <>
      <Mirror>
        <Tube d="M8-13q5-2 4-8" colour={GOLD} width={3} />
        <path d="M14-10Q23-14 27-7 22 0 16-3Z" fill="#b9713f" />
      </Mirror>
      <Face>
        <path d="M2-15Q15-13 17-2 8 6 3-2Z" fill="#b9713f" stroke="none" />
      </Face>
      <rect x="-13" y="4" width="26" height="14" rx="7" fill={PINK} />
      <Line d="M-5 8.5v1M5 8.5v1M-4 13q4 2.5 8 0" />
    </>
  );
}

const ANIMALS: readonly [Animal, ...Animal[]] = [
  { Head: Lion, fur: "#ffc95c", ground: "#159c8e" },
  { Head: Elephant, fur: "#a9bedf", ground: "#ffc233" },
  { Head: Frog, fur: "#7cc954", ground: "#f58fb4" },
  { Head: Pig, fur: "#ffbfc8", ground: "#3f74d8" },
  { Head: Fox, fur: "#f5832f", ground: "#9bdcf2" },
  { Head: Rabbit, fur: "#fff", ground: "#d8434a" },
  { Head: Owl, fur: "#a583d6", ground: "#c3e26e" },
  { Head: Panda, fur: "#fff", ground: "#3d9a45" },
  { Head: Monkey, fur: "#a9683a", ground: "#ff9a47" },
  { Head: Cow, fur: "#fffaf0", ground: "#8a56c9" },
];

/** The animals come round again after the tenth. */
export function animalAt(index: number): Animal {
  return ANIMALS[index % ANIMALS.length] ?? ANIMALS[0];
}
