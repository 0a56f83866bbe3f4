import { useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { t } from "../../locales";
import { createTable } from "../../net/api";
import type { GameName } from "../../table/game";
import { NameField, NameForm } from "../../table/join/NameForm";
import { useSeatsOnThisDevice } from "../../table/useSeatsOnThisDevice";
import { Choice } from "../../ui/controls/fields";

interface Props {
  game: GameName;
  /** How many may share a device. */
  most: number;
  wanted: AbortSignal;
}

/** Starts a game at once for people who share this device. Names may be left out. */
export default function OneDeviceForm({ game, most, wanted }: Props) {
  const seats = useSeatsOnThisDevice(most);
  const [people, setPeople] = useState(2);
  const [typed, setTyped] = useState<Record<number, string>>({});
  const upTo = (most: number) => Array.from({ length: most - 1 }, (_, index) => index + 2);
  const label = (number: number) => t("home.player", { number });

  async function start(first: string) {
    const guests = upTo(people).map((number) => typed[number]?.trim() || label(number));
    const table = { game, name: first.trim() || label(1), guests, play_now: true };
    const code = await createTable(table, "either", wanted);
    if (code) goTo(`t/${code}`);
  }

  return (
    <>
      {seats > 2 && (
        <Choice
          label={t("home.howMany")}
          choices={Object.fromEntries(upTo(seats).map((count) => [count, String(count)]))}
          value={String(people)}
          onChange={(count) => setPeople(Number(count))}
        />
      )}
      <p class="small-print">{t(`${game}.oneDevice.help`, { people: String(people) })}</p>
      <NameForm action={t("lobby.start")} label={label(1)} remember onSubmit={start}>
        {upTo(people).map((number) => (
          <NameField
            key={number}
            label={label(number)}
            value={typed[number] ?? ""}
            onInput={(name) => setTyped({ ...typed, [number]: name })}
          />
        ))}
      </NameForm>
    </>
  );
}
