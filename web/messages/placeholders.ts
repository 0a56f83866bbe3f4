import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

export interface Placeholder {
  name: string;
  /** Such as "plural" or "select". A plain `{name}` has none. */
  kind?: string;
  /** The branches of a plural or a select. */
  cases: string[];
}

function within(message: CompiledMessage): Placeholder[] {
  return message.flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, kind, format] = token;
    const branches = Object.entries(format ?? {}).filter(([, branch]) => Array.isArray(branch));
    return [
      { name, kind, cases: branches.map(([key]) => key) },
      ...branches.flatMap(([, branch]) => within(branch as CompiledMessage)),
    ];
  });
}

/** Every use of a placeholder, however deeply nested. Throws if the text is no ICU message. */
export function placeholdersOf(text: string): Placeholder[] {
  return within(compileMessageOrThrow(text));
}
