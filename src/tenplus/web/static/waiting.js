// Waiting to be let back in. The page asks for itself, until the server sends it on or has an answer.

import { request } from "./request.js";

const POLL = 2000;
const claim = document.getElementById("claim");
const trouble = document.getElementById("trouble");

async function look() {
  const response = await request(location.href);
  if (response.redirected) return location.replace(response.url);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("claim");
  if (fresh.innerHTML !== claim.innerHTML) claim.innerHTML = fresh.innerHTML;
  trouble.textContent = "";
}

function explain(error) {
  if (error.status === 404) location.reload(); // The invite has been revoked, and the page will say so.
  else trouble.textContent = "The server is out of reach. Still trying…";
}

while (claim.querySelector("[data-waiting]")) {
  await new Promise((resolve) => setTimeout(resolve, POLL));
  await look().catch(explain);
}
