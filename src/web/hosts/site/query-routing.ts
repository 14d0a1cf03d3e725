import type { BaseLocationHook, RouterOptions } from "wouter";
import { navigate, useSearch } from "wouter/use-browser-location";

/** A static host has no file for `table/ID`, so on the site a page's path goes in the query: `?/table/ID`. */
export function addressOf(path: string): string {
  return `${document.baseURI}?${path}`;
}

function hrefOf(path: string): string {
  return path === "/" ? document.baseURI : addressOf(path);
}

/** Other programs add parameters to a link, and some escape its slashes. */
function pathIn(search: string): string {
  return [...new URLSearchParams(search).keys()].find((key) => key.startsWith("/")) ?? "/";
}

const goTo: typeof navigate = (path, options) => navigate(hrefOf(String(path)), options);
const useQueryLocation: BaseLocationHook = () => [pathIn(useSearch()), goTo];

export const queryRouting: RouterOptions = { hook: useQueryLocation, hrefs: hrefOf };
