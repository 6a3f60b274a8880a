// What the page must know of a small screen.
import { signal } from "@preact/signals";

/** The same query as in style/phone.css. */
const phoneQuery = matchMedia("(max-width: 600px), (max-height: 500px)");

/** Whether the screen, either way up, has room for only one panel beside the map. */
export const onPhone = signal(phoneQuery.matches);
phoneQuery.addEventListener("change", ({ matches }) => (onPhone.value = matches));

/** Tells the style sheets how much of the window an on-screen keyboard leaves in sight. */
export function keepFieldsAboveKeyboard(): void {
  const visible = window.visualViewport;
  if (!visible) return;
  const share = () => {
    const { style } = document.documentElement;
    // A page that is merely magnified keeps its layout.
    const covered = visible.scale < 1.01;
    style.setProperty("--visible-top", covered ? `${visible.offsetTop}px` : null);
    style.setProperty("--visible-height", covered ? `${visible.height}px` : null);
  };
  visible.addEventListener("scroll", share);
  visible.addEventListener("resize", () => {
    share();
    const field = document.activeElement;
    if (field?.matches("input, textarea")) field.scrollIntoView({ block: "nearest" });
  });
}
