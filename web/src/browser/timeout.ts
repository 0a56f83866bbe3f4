/** As `AbortSignal.timeout`, which iOS 15 lacks, but one that can also be aborted sooner. */
export function abortAfter(ms: number): AbortController {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller;
}
