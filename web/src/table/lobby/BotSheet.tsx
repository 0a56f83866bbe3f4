import { t } from "../../locales";
import { useBusy } from "../../ui/input/useBusy";
import { Sheet } from "../../ui/overlays/Sheet";
import { SKILLS, type Skill } from "../game";
import type { Table } from "../Table";
import "./BotSheet.css";

export function BotSheet({ table, onClose }: { table: Table; onClose: () => void }) {
  const { game } = table.room;
  const { BotPortrait } = table.game;
  const [busy, run] = useBusy();

  async function add(skill: Skill) {
    if (await table.send({ type: "add-bot", skill })) onClose();
  }

  return (
    <Sheet title={t(`${game}.bots.add`)} onClose={onClose}>
      {SKILLS.map((skill) => (
        <button
          key={skill}
          type="button"
          class="button bot-offer"
          aria-busy={busy || undefined}
          onClick={() => run(() => add(skill))}
        >
          <BotPortrait skill={skill} />
          <span>
            {t(`${game}.bots.names.${skill}`)} <small>{t(`${game}.bots.traits.${skill}`)}</small>
          </span>
        </button>
      ))}
    </Sheet>
  );
}
