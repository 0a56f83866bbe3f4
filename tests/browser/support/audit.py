"""Accessibility checks with axe-core."""

from tests.support.paths import WEB

AXE = WEB / "node_modules" / "axe-core" / "axe.min.js"

_FINDINGS = """async () => {
    const endless = (motion) => motion.effect.getComputedTiming().endTime === Infinity;
    for (const motion of document.getAnimations()) if (!endless(motion)) motion.finish();
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
}"""


def axe_findings(page):
    """What axe-core finds on the screen as it is, in light and in dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    findings = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        findings += [f"{scheme}, {finding}" for finding in page.evaluate(_FINDINGS)]
    return findings
