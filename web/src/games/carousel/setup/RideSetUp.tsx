import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../../locales";
import { FairRide } from "./FairRide";
import { LookCard, type LookChoice } from "./LookCard";
import {
  type FieldsProps,
  PaceChoice,
  PlaceFields,
  RuleFields,
  SizeFields,
  WorkItOutToggle,
} from "./RideOptionsForm";
import "./RideSetUp.css";

interface Props extends FieldsProps {
  /** Of those who choose on this device. */
  riders: LookChoice[];
  /** By seat. */
  names: string[];
  /** Who sets the carousel up, if that is not this device. */
  chooser?: string;
  /** Go above the riders. */
  riderFields?: ComponentChildren;
  /** Go below the carousel's fields. */
  children: ComponentChildren;
}

/** The two panels that set up a ride, in the lobby and at the Ringmaster. */
export function RideSetUp({ riders, names, chooser, riderFields, children, ...fields }: Props) {
  const title = useId();
  const { options, change } = fields;
  return (
    <>
      {riders.length > 0 && (
        <section class="panel stack ride-set-up">
          <h2>{t("carousel.setup.who")}</h2>
          {riderFields}
          {riders.map((rider) => (
            <LookCard key={rider.player} {...rider} />
          ))}
        </section>
      )}
      <fieldset class="panel stack ride-set-up" disabled={!!chooser} aria-labelledby={title}>
        <h2 id={title}>
          {t("carousel.setup.carousel")}
          {chooser && <small>{t("lobby.hostChooses", { name: chooser })}</small>}
        </h2>
        <WorkItOutToggle {...fields} />
        <FairRide {...fields} mayChange={!chooser} />
        <SizeFields {...fields} />
        <PlaceFields {...fields} names={names} />
        <PaceChoice pace={options.pace} onChange={(pace) => change({ pace })} />
        {children}
        <details>
          <summary>{t("carousel.setup.rules")}</summary>
          <div class="stack">
            <RuleFields {...fields} />
          </div>
        </details>
      </fieldset>
    </>
  );
}
