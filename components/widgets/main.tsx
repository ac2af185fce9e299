// First, so that Tailwind's layers are declared before the kit's components add to them.
import "./styles.css";
import { createRoot } from "react-dom/client";
import { connect } from "@/components/bridge/connect";
import { App } from "./app";
import { WIDGET_KINDS } from "./kinds";
import { followHost } from "./state/document";
import { followFirstResult } from "./state/first-result";
import { followHistory } from "./state/history";
import { WidgetContext } from "./state/hooks";
import { followLanguage } from "./state/language";
import { createWidget } from "./state/widget";

const root = document.getElementById("root");
const kind = WIDGET_KINDS.find((name) => name === root?.dataset.widget);
if (!root || !kind) throw new Error("The page names no widget");

const widget = createWidget(kind, connect(window));
followLanguage(widget, root.dataset.origin);
followHost(widget, root);
followHistory(widget);
followFirstResult(widget);

createRoot(root).render(
  <WidgetContext value={widget}>
    <App />
  </WidgetContext>,
);
