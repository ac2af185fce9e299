/**
 * Breaks made on purpose: each as the release test reports it, with some words of its upgrade step in CHANGELOG.md.
 * For example, `"command import --recount is gone": "Leave out --recount"`.
 */
export const UPGRADE_STEPS: Record<string, string> = {
  "output.profile_to_segments.budget changed its required": "Check for `max`",
  "output.recommend_gifts.meta.budget changed its forms": "Check for `max`",
  "output.similar_gifts.meta.budget changed its forms": "Check for `max`",
};
