import { render } from "preact";
import { App } from "./App";
import { keepFieldsAboveKeyboard } from "./browser/screen-size";
import { ignoreSecondTaps } from "./browser/second-tap";

ignoreSecondTaps();
keepFieldsAboveKeyboard();
render(<App />, document.body);
