import { render } from "preact";
import { App } from "./app";
import "./styles/page.css";
import "./styles/results.css";
import "./styles/boards.css";
import "./styles/learn.css";
import "./styles/figures.css";
import "./styles/solve.css";
import "./styles/media.css";

const page = document.getElementById("page")!;
page.textContent = ""; // Its sentence is for a browser that cannot run this.
render(<App />, page);
