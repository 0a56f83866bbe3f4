import { useState } from "preact/hooks";
import { text } from "../../locales";
import { ringmasterText } from "../../locales/ringmaster";
import { HomeLink } from "../../table/actions";
import { BigScreenLink } from "../../table/Invite";
import { Requests } from "../../table/Requests";
import { Button } from "../../ui/Button";
import { Preferences } from "../../ui/Preferences";
import { Sheet } from "../../ui/Sheet";
import type { RideProps } from "../riders";
import { Tally } from "../Tally";
import { NewRideLink } from "./Tools";

export function Menu(ride: RideProps) {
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
          <Preferences />
          <small>{words.keys}</small>
          <HomeLink />
        </Sheet>
      )}
    </>
  );
}
