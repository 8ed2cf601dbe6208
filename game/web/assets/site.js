// On every page: it does not outlive a logout, and its menu closes like a menu.
import { atLogout } from "./kept.js";

if (!document.body.classList.contains("on-play")) atLogout(() => setTimeout(() => location.replace(location.pathname + location.search)));

const openMenu = () => document.querySelector("header details[open]");
document.addEventListener("click", ({ target }) => {
  if (!target.closest("header summary")) openMenu()?.removeAttribute("open");
});
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !openMenu()) return;
  openMenu().querySelector("summary").focus();
  openMenu().open = false;
});
