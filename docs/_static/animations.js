// Gives each looping picture a button that pauses it. For a reader who wants less motion, it starts paused.
document.addEventListener("DOMContentLoaded", () => {
  for (const drawing of document.querySelectorAll(".drawing:has(animate)")) {
    const pictures = [...drawing.querySelectorAll("svg")];
    const button = drawing.appendChild(document.createElement("button"));
    const pause = (wanted) => {
      for (const svg of pictures) wanted ? svg.pauseAnimations() : svg.unpauseAnimations();
      button.textContent = wanted ? "Play" : "Pause";
    };
    button.onclick = () => pause(!pictures[0].animationsPaused());
    pause(matchMedia("(prefers-reduced-motion: reduce)").matches);
  }
});
