// Mends what Unfold's frame lacks for a keyboard or a screen reader.
(() => {
  const root = document.documentElement;
  const menu = document.querySelector(".panel-head__menu");
  const sidebar = document.getElementById("nav-sidebar");

  // The text of an icon is the English name of its picture.
  for (const icon of document.querySelectorAll(".material-symbols-outlined")) icon.setAttribute("aria-hidden", true);

  // On a narrow screen the sidebar covers the page, so the focus goes in with it, and it closes when the focus leaves.
  const covers = () => menu?.offsetParent && sidebar.checkVisibility();
  const close = () => (Alpine.$data(menu).sidebarMobileOpen = false);
  menu?.addEventListener("click", () => setTimeout(() => requestAnimationFrame(() => sidebar.querySelector("a").focus())));
  sidebar?.addEventListener("focusout", ({ relatedTarget: next }) => next && !sidebar.contains(next) && next !== menu && covers() && close());
  sidebar?.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !covers()) return;
    close();
    menu.focus();
  });

  // Unfold reads the device's colours only as the page loads, and a device may turn dark at dusk.
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", ({ matches }) => {
    if (Alpine.$data(root).adminTheme === "auto") root.classList.toggle("dark", matches);
  });
})();
