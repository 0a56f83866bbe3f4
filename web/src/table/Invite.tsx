import { text } from "../locales";
import { urlOf } from "../net/address";
import type { TableClient } from "../net/TableClient";
import "./Invite.css";

export function Invite({ client }: { client: TableClient }) {
  const { lobby } = text();
  return (
    <div class="invite stack">
      <img src={urlOf(`t/${client.code}/qr.svg`).href} alt={lobby.qrCode} />
      <p>
        {lobby.inviteHow} <a href={client.joinUrl.value}>{client.joinUrl.value}</a>
      </p>
    </div>
  );
}
