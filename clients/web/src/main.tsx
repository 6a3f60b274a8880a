import { render } from "preact";
import { App } from "./App";
import { keepFocus } from "./browser/focus";
import { keepFieldsAboveKeyboard } from "./browser/screen-size";
import { dropForgottenSeats } from "./browser/seat-memory";
import { ignoreSecondEnters, ignoreSecondTaps } from "./browser/second-tap";
import { followClickedNotifications } from "./notices/push";

ignoreSecondTaps();
ignoreSecondEnters();
keepFocus();
keepFieldsAboveKeyboard();
dropForgottenSeats();
followClickedNotifications();
render(<App />, document.body);
