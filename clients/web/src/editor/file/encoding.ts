// Between a file's bytes and a draft's text, so that a file is saved in the form in which it came.
import type { Connection } from "../../net/connection";
import { checkScenario } from "../../net/scenarios";

/** What a file has besides its text. */
export interface FileForm {
  fileName?: string;
  /** Its lines end in a carriage return and a line feed. */
  windowsLines?: boolean;
  byteOrderMark?: boolean;
}

export const withLineFeeds = (text: string) =>
  text.replace(/\r\n?/g, "\n").replaceAll("\uFEFF", "");

/** Text that is typed or pasted, as the server would read it. TOML has no half characters. */
export const asTyped = (text: string) =>
  withLineFeeds(text)
    .replaceAll("\u00A0", " ")
    .replace(/\p{Surrogate}/gu, "\uFFFD");

/**
 * Reads any file. The server decides its encoding, but its reading has lost the no-break spaces, so
 * it is used only for a file that is not UTF-8.
 */
export async function decodeFile(server: Connection, fileName: string, bytes: Uint8Array) {
  const { text: asRead } = await checkScenario(server, bytes);
  const whole = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  const isUtf8 = asTyped(whole) === asRead;
  const form: FileForm = {
    fileName,
    windowsLines: bytes.includes("\r".charCodeAt(0)),
    // Without the mark, a program that wrote an older encoding might not notice the new one.
    byteOrderMark: !isUtf8 || whole.startsWith("\uFEFF"),
  };
  return { text: isUtf8 || !asRead ? withLineFeeds(whole) : asRead, form, isUtf8 };
}

export function encodeFile(text: string, { windowsLines, byteOrderMark }: FileForm): Blob {
  const lines = windowsLines ? text.replaceAll("\n", "\r\n") : text;
  return new Blob([byteOrderMark ? "\uFEFF" : "", lines], { type: "application/toml" });
}
