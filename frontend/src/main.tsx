import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./app";
import { forgetOldDrafts } from "./drafts";
import { install } from "./offline";
import { guardTaps } from "./ui/tapGuard";
import { followHistory } from "./ui/useBack";

guardTaps();
followHistory();
forgetOldDrafts();
const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
install();
