import { useState } from "preact/hooks";
import { text } from "../../../locales";
import { ringmasterText } from "../../../locales/ringmaster";
import { BigScreenLink } from "../../../table/join/Invite";
import { Requests } from "../../../table/members/Requests";
import { Button } from "../../../ui/controls/Button";
import { HomeLink } from "../../../ui/controls/HomeLink";
import { Sheet } from "../../../ui/overlays/Sheet";
import { SettingsFields } from "../../../ui/settings/Settings";
import type { RideProps } from "../ride/riders";
import { Tally } from "../ride/Tally";
import { NewRideLink } from "./Tools";

export function RingmasterMenu(ride: RideProps) {
  const words = ringmasterText();
  const { client } = ride.table;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="menu" label={text().table.menu} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={words.title} onClose={() => setOpen(false)}>
          <Requests table={ride.table} />
          <Tally {...ride} />
          <NewRideLink />
          <p class="screen-address">
            {words.screenHow}{" "}
            <b>
              {client.joinUrl.value}
              <wbr />
              /screen
            </b>
          </p>
          <BigScreenLink code={client.code} />
          <SettingsFields />
          <small>{words.keys}</small>
          <HomeLink />
        </Sheet>
      )}
    </>
  );
}
