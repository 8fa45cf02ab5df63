// What a campaign's pages do once their link stops working: they clear, and the browser erases its drafts.
//
// A link also stops working when this very browser swaps it for a new one, and its other tabs hear of that
// before the new cookie arrives. Those wait for it.

import { Kept, forgetCampaign } from "./kept.js";
import { request } from "./request.js";
import { reloadUnasked } from "./typed.js";

const POLL = 4000;
const SWAP_POLL = 500;
const LONGEST_SWAP = 60_000;
const swaps = new Kept("swap", { forWholeBrowser: true });

/** The status of a request that needs a seat, or 0 if the server is out of reach. */
const statusAt = (campaign) => request(`/c/${campaign}/status`).then(({ status }) => status, ({ status }) => status ?? 0);

/** Whether a status says that the seat, or the whole campaign, has gone. */
export const isShutOut = (status) => status === 401 || status === 404;

/** The server now answers with the reason alone, so nothing of the table stays on the screen. */
export const clearPage = reloadUnasked;

/** For a page that has no other way to hear of it. */
export function watchSeat(campaign) {
  const look = async () => !document.hidden && isShutOut(await statusAt(campaign)) && clearPage();
  setInterval(look, POLL);
  document.addEventListener("visibilitychange", look);
}

/** Call it before asking for a link in place of this browser's own. */
export const expectNewLink = (campaign) => swaps.put(campaign, true);

const isSwapping = (campaign) => swaps.all().some(({ name, at }) => name === campaign && Date.now() - at < LONGEST_SWAP);

/** For the page that gives the reason. */
export async function leaveCampaign(campaign) {
  while (isSwapping(campaign)) {
    if ((await statusAt(campaign)) === 200) return location.reload();
    await new Promise((resolve) => setTimeout(resolve, SWAP_POLL));
  }
  forgetCampaign(campaign);
}
