// Scrolls a bracket that is wider than the screen to the heat in play, when it opens and when a new heat begins.
(() => {
  const MARGIN = 56;
  let followed = null;

  function follow() {
    const bracket = document.getElementById("bracket");
    const { stage, latest, tableWidth } = bracket?.dataset ?? {};
    if (bracket && followed !== `${stage} ${latest}`) {
      bracket.scrollLeft = Number(latest) + Number(tableWidth) + MARGIN - bracket.clientWidth;
    }
    followed = `${stage} ${latest}`;
  }

  document.addEventListener("live:shown", follow);
  follow();
})();
