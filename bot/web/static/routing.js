// Views have addresses such as #/game?id=…, and none is left with unsaved changes unless the user agrees.

import { useLayoutEffect, useState, useWindowEvent } from "./ui.js";

let hasChanges = false;

export const link = (view, values) => `#/${view}${values ? `?${new URLSearchParams(values)}` : ""}`;
export const mayLeave = () => !hasChanges || confirm("Your changes are not saved. Discard them?");

export function useLeaveGuard(isChanged) {
  useLayoutEffect(() => {
    hasChanges = isChanged;
    return () => (hasChanges = false);
  }, [isChanged]);
  useWindowEvent("beforeunload", (event) => isChanged && event.preventDefault());
}

export function useRoute() {
  const [address, setAddress] = useState(location.hash);
  useWindowEvent("hashchange", () => {
    if (location.hash === address) return;
    if (!mayLeave()) return history.pushState(null, "", address);
    setAddress(location.hash);
    scrollTo(0, 0);
  });
  const [view, query] = address.slice(2).split("?");
  return { address, view, values: Object.fromEntries(new URLSearchParams(query)) };
}
