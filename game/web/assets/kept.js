// What pages keep in this browser, so that a reload loses nothing. The storage may be full, or turned off.
const PREFIX = "changeling/";
const PLAY = `${PREFIX}play/`;
export const [BROWSER, TAB] = ["localStorage", "sessionStorage"];
const leaving = [];

export function recall(key, storage = BROWSER) {
  try {
    return JSON.parse(window[storage].getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function remember(key, value, storage = BROWSER) {
  try {
    if (value === null) window[storage].removeItem(PREFIX + key);
    else window[storage].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function claim(storage, account) {
  const before = recall("account", storage);
  if (before && before !== account) {
    for (const key of Object.keys(window[storage])) if (key.startsWith(PLAY)) window[storage].removeItem(key);
  }
  remember("account", account, storage);
}

let owner = Number(document.body.dataset.account) || null;

// What the client kept goes when its account logs out (null), in this tab or another, or another account logs in.
export function belongTo(account) {
  if (owner && owner !== account) for (const forget of leaving) forget();
  owner = account;
  for (const storage of [BROWSER, TAB]) claim(storage, account);
}

export function atLogout(forget) {
  leaving.push(forget);
}

// A session that has only lapsed is no logout, so a half-written pose is there after logging in again.
const hasLeft = document.cookie.includes("changeling_left=") || !recall("account");
document.cookie = "changeling_left=; path=/; max-age=0";
if (owner || hasLeft) belongTo(owner);
window.addEventListener("storage", ({ key, newValue }) => {
  if (key === `${PREFIX}account` && owner) belongTo(JSON.parse(newValue));
});
