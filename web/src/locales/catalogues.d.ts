/** Made from the gettext files by messages/plugin.ts. */
declare module "virtual:catalogues" {
  type Part = () => Promise<{ default: import("@lingui/core").Messages }>;
  const catalogues: Record<import("../browser/languages").Language, Record<"first" | "rest", Part>>;
  export default catalogues;
}
