// Opens a bracket that is wider than the screen at the heat in play.
(() => {
  const MARGIN = 56;
  const bracket = document.getElementById("bracket");
  if (!bracket) return;
  const { latest, tableWidth } = bracket.dataset;
  bracket.scrollLeft = Number(latest) + Number(tableWidth) + MARGIN - bracket.clientWidth;
})();
