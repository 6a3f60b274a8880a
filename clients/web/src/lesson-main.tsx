import { render } from "preact";
import { keepFocus } from "./browser/focus";
import { absoluteUrl, hrefs, redirect } from "./browser/routes";
import { keepFieldsAboveKeyboard } from "./browser/screen-size";
import { ignoreSecondEnters, ignoreSecondTaps } from "./browser/second-tap";
import { LessonPage } from "./lessons/LessonPage";
import { LESSONS } from "./lessons/registry/lessons";
import { Announcer } from "./ui/Announcer";
import { RuleDialog } from "./ui/RuleLink";

let opened = 0;

/** Any address but a lesson's, such as that of its replay, belongs to the main page. */
function open(): void {
  const [name, afresh] = location.hash.slice(1).split("/");
  const lesson = LESSONS.find((each) => each.name === name);
  if (!lesson) {
    redirect(absoluteUrl(location.hash || hrefs.front));
    return;
  }
  render(
    <>
      <LessonPage key={++opened} lesson={lesson} afresh={afresh === "again"} />
      <RuleDialog />
      <Announcer />
    </>,
    document.body,
  );
}

ignoreSecondTaps();
ignoreSecondEnters();
keepFieldsAboveKeyboard();
keepFocus();
addEventListener("hashchange", open);
open();
