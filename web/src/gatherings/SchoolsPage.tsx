import { addressOf } from "../browser/address";
import { numbered, t } from "../locales";
import { GATHERING_DAYS } from "../net/constants.gen";
import { PageHeader } from "../ui/page/PageHeader";
import "./gatherings.css";

const SECTIONS = ["stored", "notStored", "seen", "control"] as const;

/** What a class stores, for a school to read before it agrees. */
export default function SchoolsPage() {
  return (
    <div class="page">
      <PageHeader title={t("gathering.schools.title")} back="" />
      <main class="panel stack schools">
        <p>{t("gathering.schools.where", { host: location.host })}</p>
        {SECTIONS.map((section) => (
          <section key={section} class="stack">
            <h2>{t(`gathering.schools.${section}.title`)}</h2>
            <ul>
              {numbered(`gathering.schools.${section}`).map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </section>
        ))}
        <h2>{t("gathering.schools.howLong")}</h2>
        <p>{t("gathering.schools.kept", { days: GATHERING_DAYS })}</p>
      </main>
    </div>
  );
}

/** In a new tab, so that a half-typed list or a running lesson stays. */
export function SchoolsLink() {
  return (
    <a class="button button-quiet" href={addressOf("schools")} target="_blank" rel="noopener">
      {t("gathering.schools.title")}
    </a>
  );
}
