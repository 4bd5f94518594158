import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./app";
import { install } from "./offline";

const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App />, root);
install();
