/**
 * Breaks made on purpose: each as the release test reports it, with some words of its upgrade step in CHANGELOG.md.
 * For example, `"command import --recount is gone": "Leave out --recount"`.
 */
export const UPGRADE_STEPS: Record<string, string> = {};
