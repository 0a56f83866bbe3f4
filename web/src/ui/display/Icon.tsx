const OUTLINES = {
  back: "M14 6l-6 6 6 6",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  bulb: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  check: "M5 13l5 5 9-11",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M5 18h14l1.5-10-5 4L12 6l-3.5 6-5-4z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10.5a1.5 1.5 0 1 0 .1 0",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  forward: "M10 6l6 6-6 6",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  menu: "M5 7h14M5 12h14M5 17h14",
  minus: "M6 12h12",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  plus: "M6 12h12M12 6v12",
  screen: "M3 5h18v12H3zM8 21h8",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  replay: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  sliders: "M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5v6M9.5 13v6",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1 6.3-5.5-3-5.5 3 1-6.3L3 9.7l6.2-.9z",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M20 19v1h-1M14 20h.1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  first: "M17 6l-6 6 6 6M6 6v12",
  last: "M7 6l6 6-6 6M18 6v12",
  link: "M9 15l6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1",
  list: "M10 7h10M10 12h10M10 17h10M4.5 7h.5M4.5 12h.5M4.5 17h.5",
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7z",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
};

export type IconName = keyof typeof OUTLINES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      aria-hidden="true"
      class="icon"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2.6"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path d={OUTLINES[name]} />
    </svg>
  );
}
