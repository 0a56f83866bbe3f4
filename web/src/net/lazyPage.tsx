import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { afterPaint } from "../browser/effects";
import { t } from "../locales";
import { useWaited } from "../ui/hooks/useWaited";
import { ErrorPage } from "../ui/page/ErrorPage";
import { importOrReload, tryImport } from "./importOrReload";

const SLOW_MS = 1500;

type Load<Props> = () => Promise<{ default: ComponentType<Props> }>;

function useLoaded<Props>(load: Load<Props>, hidden = false) {
  const [loaded, setLoaded] = useState<{ default: ComponentType<Props> } | "failed">();
  const fetching = useRef<Promise<{ default: ComponentType<Props> } | null>>(undefined);
  useEffect(() => {
    const fetchOnce = () => (fetching.current ??= tryImport(load));
    if (hidden) afterPaint(fetchOnce);
    else importOrReload(load, fetchOnce()).then(setLoaded);
  }, [hidden]);
  return loaded;
}

/** A page whose script and words are fetched when it is first shown. */
export function lazyPage<Props extends object>(load: Load<Props>) {
  return function LazyPage(props: Props) {
    const loaded = useLoaded(load);
    const isSlow = useWaited(SLOW_MS);
    if (loaded === "failed") return <ErrorPage words={t("connection.incomplete")} mayReload />;
    if (loaded) return <loaded.default {...props} />;
    return isSlow ? <ErrorPage words={t("common.loading")} /> : null;
  };
}

/**
 * The same for a part of a page. With `hidden` it is only fetched, and a failure does not reload
 * the page until the part is shown.
 */
export function lazyPart<Props extends object>(load: Load<Props>) {
  return function LazyPart(props: Props & { hidden?: boolean }) {
    const loaded = useLoaded(load, props.hidden);
    if (props.hidden) return null;
    if (loaded === "failed") return <p role="alert">{t("connection.incomplete")}</p>;
    return loaded ? <loaded.default {...props} /> : null;
  };
}
