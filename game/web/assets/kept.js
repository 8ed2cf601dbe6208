// What a page keeps in this browser, so that a reload loses nothing. It may be full, or turned off.
const PREFIX = "changeling/";

export function recall(key, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function remember(key, value, storage = "localStorage") {
  try {
    if (value === null) window[storage].removeItem(PREFIX + key);
    else window[storage].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
