import { render } from "preact";
import { App } from "./app/App";

render(<App />, document.body);
