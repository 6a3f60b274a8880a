// Everything after the "#", which a browser never sends to a server or a proxy.
import { signal } from "@preact/signals";
import { Role } from "@proto/basics";
import { roleNamed, roleSlug } from "../model/sides";

export type Route =
  | { page: "front" }
  | { page: "lost" }
  | { page: "links"; match: string }
  | { page: "both"; match: string }
  | { page: "seat"; match: string; role: Role }
  | { page: "invitation"; match: string; role: Role; secret: string }
  | { page: "resume"; match: string; role: Role; key: string }
  | { page: "replay"; match: string; role: Role; step: number; secret?: string };

export function parseRoute(hash: string): Route {
  const [match, second, third, fourth, fifth] = hash.replace(/^.*#/, "").split("/");
  if (!match) return { page: "front" };
  if (second === "links" || second === "both") return { page: second, match };
  if (second === "replay") {
    const step = Math.max(0, Math.trunc(Number(fourth)) || 0);
    return { page: "replay", match, role: roleNamed(third) ?? Role.UMPIRE, step, secret: fifth };
  }
  const role = roleNamed(second);
  if (!role) return { page: "lost" };
  if (third === "key" && fourth) return { page: "resume", match, role, key: fourth };
  return third ? { page: "invitation", match, role, secret: third } : { page: "seat", match, role };
}

export const hrefs = {
  front: "./#",
  editor: "editor.html",
  links: (match: string) => `#${match}/links`,
  both: (match: string) => `#${match}/both`,
  seat: (match: string, role: Role) => `#${match}/${roleSlug(role)}`,
  resume: (match: string, role: Role, key: string) => `#${match}/${roleSlug(role)}/key/${key}`,
  replay: (match: string, role = Role.UMPIRE, step = 0, secret = "") =>
    `#${match}/replay/${roleSlug(role)}/${step}${secret && `/${secret}`}`,
};

/** Routes belong to the main page, even when they are followed from the editor's. */
export const absolute = (href: string) => new URL(href, new URL("./", location.href)).href;

export const route = signal(parseRoute(location.hash));
addEventListener("hashchange", () => (route.value = parseRoute(location.hash)));

export const go = (href: string) => location.assign(absolute(href));

/** Goes on without leaving a secret in the address bar or behind the Back button. */
export const redirect = (href: string) => location.replace(href);

/** Changes the address to match the page, without opening the page anew. */
export const rememberPlace = (href: string) => history.replaceState(null, "", href);
