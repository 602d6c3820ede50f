// <button data-copy="ID"> copies that field's text.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  // The clipboard API is absent over plain HTTP, where the old command still works.
  const written = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  const copied = written || document.execCommand("copy");
  const { gettext } = await import("./words.js");
  document.getElementById(`${field.id}-status`).textContent = copied ? gettext("Copied.") : gettext("Selected. Copy it by hand.");
});
