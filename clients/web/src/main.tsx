import { render } from "preact";
import { App } from "./App";
import { keepFocus } from "./browser/focus";
import { keepFieldsAboveKeyboard } from "./browser/screen-size";
import { ignoreSecondTaps } from "./browser/second-tap";

ignoreSecondTaps();
keepFocus();
keepFieldsAboveKeyboard();
render(<App />, document.body);
