/** Inside `lib`, a folder imports only from the rows below its own. */
const LIB_ROWS = [
  ["services"],
  ["orders", "importer", "recommender", "notes"],
  ["shortlist", "payments", "mail", "insights", "model"],
  ["catalog"],
  ["profile"],
  ["facts"],
  ["stock", "taxonomy", "shop"],
  ["platform", "i18n"],
  ["contracts"],
  ["languages"],
];

const rowRules = LIB_ROWS.flatMap((row, index) =>
  row.map((folder) => ({
    name: `lib-${folder}-imports-only-lower-rows`,
    from: { path: `^lib/${folder}/` },
    to: { path: "^lib/", pathNot: `^lib/(${[folder, ...LIB_ROWS.slice(index + 1).flat()].join("|")})/` },
  })),
);

const rules = [
  ...rowRules,
  {
    name: "every-lib-folder-has-a-row",
    from: {},
    to: { path: "^lib/", pathNot: `^lib/(${LIB_ROWS.flat().join("|")})/` },
  },
  { name: "no-cycles", from: {}, to: { circular: true } },
  { name: "source-never-imports-tests-or-scripts", from: {}, to: { path: "^(tests|scripts)/" } },
  { name: "lib-imports-no-edge", from: { path: "^lib/" }, to: { path: "^(app|cli|components|discovery|mcp)/" } },
  {
    name: "lib-knows-no-framework",
    from: { path: "^lib/" },
    to: { path: "node_modules/(next|react|react-dom|@types/react|@modelcontextprotocol)/" },
  },
  { name: "mcp-imports-only-lib", from: { path: "^mcp/" }, to: { path: "^(app|cli|components|discovery)/" } },
  { name: "discovery-imports-only-mcp-and-lib", from: { path: "^discovery/" }, to: { path: "^(app|cli|components)/" } },
  { name: "cli-imports-no-page", from: { path: "^cli/" }, to: { path: "^(app|components)/" } },
  { name: "app-never-imports-cli", from: { path: "^app/" }, to: { path: "^cli/" } },
  {
    name: "components-are-browser-safe",
    from: { path: "^components/" },
    to: { path: "^(app|cli|discovery|lib|mcp)/", pathNot: "^lib/(contracts|i18n|languages)/" },
  },
  {
    name: "browser-code-uses-no-node",
    from: { path: "^(components|lib/contracts|lib/i18n|lib/languages)/" },
    to: { dependencyTypes: ["core"] },
  },
];

const config = {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^lib/platform/database/generated/" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};

export default config;
