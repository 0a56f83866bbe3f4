import { batch, signal } from "@preact/signals";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { notify } from "../../../ui/overlays/Notices";
import { type Hand, type Pass, withPass } from "../hands";
import { Passing } from "./Passing";

vi.mock("../../../sound");
vi.mock("../../../ui/overlays/Notices");
beforeEach(() => void vi.mocked(notify).mockClear());

function handsOf(written: string): Hand[] {
  return written.split(" ").map((hand, index, all) => {
    const stacks = hand.replaceAll("-", "").split("/");
    const accepts = stacks.map((stack) => "RYTPK*".replace(stack.slice(-1), ""));
    return { stacks, accepts, receivers: [((index + 1) % all.length) + 1] } as Hand;
  });
}

/** Seat 1 of a table whose answers and events arrive when the test says so. */
function sitDown(written: string) {
  const confirmed = signal<readonly Hand[]>(handsOf(written));
  const sent: { pass?: Pass; answer: (accepted: boolean) => void }[] = [];
  const send = (pass?: Pass) => new Promise<boolean>((answer) => sent.push({ pass, answer }));
  const passing = new Passing(confirmed, [1], { pass: send, toTimer: () => send() });
  const launch = vi.spyOn(passing.flights, "launch");
  passing.flights.show(1, () => ({ x: 0, y: 0, size: 1 }));

  function happen(pass: Pass) {
    batch(() => {
      confirmed.value = withPass(confirmed.value, pass);
      passing.confirmPass(pass);
    });
  }

  async function answer(accepted: boolean) {
    sent.shift()?.answer(accepted);
    await vi.advanceTimersByTimeAsync(0);
  }

  return {
    passing,
    sent,
    answer,
    give(finger: number, target: number) {
      passing.tap({ seat: 1, finger });
      passing.tap({ seat: 2, finger: target });
    },
    /** Another seat's pass to its left. */
    otherPass(giver: number, finger: number, ring: string, target: number) {
      happen({ giver, finger, ring, receiver: (giver % 3) + 1, target });
    },
    accept() {
      happen(sent[0]?.pass as Pass);
      return answer(true);
    },
    shown: () =>
      passing.hands.value
        .slice(0, 2)
        .map(({ stacks }) => stacks.map((stack) => stack || "-").join("/"))
        .join(" "),
    /** Each as its ring, and the finger that it flies to. */
    flights: () => launch.mock.calls.map(([ring, , , to]) => `${ring}>${to.seat}.${to.finger}`),
  };
}

describe("one pass", () => {
  test("is drawn before its answer, and flies only once", async () => {
    const ada = sitDown("RR/T -/Y K/P");
    ada.give(1, 1);
    expect(ada.shown()).toBe("R/T R/Y");
    await ada.accept();
    expect(ada.shown()).toBe("R/T R/Y");
    expect(ada.flights()).toEqual(["R>2.1"]);
  });

  test("flies home if it is refused", async () => {
    const ada = sitDown("R/T -/Y K/P");
    ada.give(1, 1);
    await ada.answer(false);
    expect(ada.shown()).toBe("R/T -/Y");
    expect(ada.flights()).toEqual(["R>2.1", "R>1.1"]);
  });

  test("that was not offered is sent for its reason, and never drawn", async () => {
    const ada = sitDown("Y/T -/Y K/P");
    ada.give(1, 2);
    expect([ada.shown(), ada.sent.length, ada.passing.held.value]).toEqual(["Y/T -/Y", 1, null]);
    await ada.answer(false);
    expect(ada.flights()).toEqual([]);
  });
});

describe("several passes in flight", () => {
  test("build on each other, and stay put as the answers come", async () => {
    const ada = sitDown("YR/T Y/- K/P");
    ada.give(1, 1);
    // Yellow may go there only because the red ring, which nobody else has seen yet, lies between.
    ada.give(1, 1);
    ada.give(2, 1);
    for (let answers = 0; answers < 3; answers++) {
      expect(ada.shown()).toBe("-/- YRYT/-");
      await ada.accept();
    }
    expect(ada.shown()).toBe("-/- YRYT/-");
    expect(ada.flights()).toEqual(["R>2.1", "Y>2.1", "T>2.1"]);
  });

  test.each([
    ["YR", "TPK*R"],
    ["R", "YTPK*R"],
    ["RR", "YTPK*"],
  ])("leave the finger that had %s accepting %s", (stack, accepts) => {
    const pass = { giver: 1, finger: 1, ring: "R", receiver: 2, target: 1 };
    const [giver] = withPass(handsOf(`${stack}/T -/- K/P`), pass);
    expect(giver?.accepts[0]).toBe(accepts);
  });

  test("lose only the one that is refused", async () => {
    const ada = sitDown("R/T -/- K/P");
    ada.give(1, 1);
    ada.give(2, 1);
    await ada.answer(false);
    expect(ada.shown()).toBe("R/- T/-");
    await ada.accept();
    expect(ada.shown()).toBe("R/- T/-");
  });

  test("all come back if the ring that lay on the others does", async () => {
    const ada = sitDown("YR/T -/- K/P");
    ada.give(1, 1);
    ada.give(1, 2);
    await ada.answer(false);
    expect(ada.shown()).toBe("YR/T -/-");
    await ada.answer(false);
    expect(ada.shown()).toBe("YR/T -/-");
  });

  test("of one colour from one finger are told apart", async () => {
    const ada = sitDown("RR/T -/- K/P");
    ada.give(1, 1);
    ada.give(1, 2);
    await ada.answer(false);
    await ada.accept();
    expect(ada.shown()).toBe("R/T -/R");
    expect(ada.flights()).toEqual(["R>2.1", "R>2.2", "R>1.1"]);
  });
});

describe("an event that crosses a pass", () => {
  test("leaves it alone if it concerns other fingers", async () => {
    const ada = sitDown("R/T -/Y K/P");
    ada.give(1, 1);
    ada.otherPass(3, 2, "P", 2);
    expect(ada.shown()).toBe("-/TP R/Y");
    await ada.accept();
    expect(ada.shown()).toBe("-/TP R/Y");
  });

  test("calls it home at once, and only once, if a ring has landed on its finger", async () => {
    const ada = sitDown("R/T -/Y K/P");
    ada.give(1, 1);
    ada.otherPass(3, 1, "K", 1);
    expect(ada.shown()).toBe("RK/T -/Y");
    await ada.answer(false);
    expect(ada.flights()).toEqual(["R>2.1", "K>1.1", "R>1.1"]);
  });

  test("can uncover its own colour, and then the refusal brings it back", async () => {
    const ada = sitDown("K/T KP/Y -/-");
    ada.give(1, 1);
    ada.otherPass(2, 1, "P", 1);
    expect(ada.shown()).toBe("-/T KK/Y");
    await ada.answer(false);
    expect(ada.shown()).toBe("K/T K/Y");
  });

  test("ends the hold on a ring that it buries, and says so", () => {
    const ada = sitDown("R/T -/Y K/P");
    ada.passing.tap({ seat: 1, finger: 2 });
    ada.otherPass(3, 1, "K", 1);
    expect(ada.passing.held.value?.ring).toBe("T");
    ada.otherPass(3, 2, "P", 2);
    expect(ada.passing.held.value).toBeNull();
    expect(notify).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("landed on top"));
  });
});

test("the glitter ring is sent once, and stays on the hourglass until the answer", async () => {
  const ada = sitDown("R*/T -/Y K/P");
  ada.passing.tap({ seat: 1, finger: 1 });
  ada.passing.draggedTo.value = { x: 300, y: 200 };
  ada.passing.putOnTimer();
  ada.passing.putOnTimer();
  expect([ada.sent.length, ada.passing.isDragging.value, ada.flights()]).toEqual([1, true, []]);
  await ada.answer(false);
  expect([ada.passing.held.value, ada.flights()]).toEqual([null, ["*>1.1"]]);
});
