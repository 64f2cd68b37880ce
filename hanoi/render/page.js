// Shows the parts that belong to the chosen frame. Each part lists its own frames.
for (const root of document.querySelectorAll(".hanoi-walkthrough")) {
  const controls = root.querySelector(".hanoi-controls");
  if (controls.oninput) continue; // a script further up the page has set this one up
  const slider = controls.querySelector("input");
  const [back, play, next] = controls.querySelectorAll("button");
  const caption = root.querySelector(".hanoi-caption");
  const parts = [...root.querySelectorAll("[data-frames]")];
  const framesOf = new Map(parts.map((part) => [part, part.dataset.frames.split(" ").map(Number)]));
  const last = Number(slider.max);
  let timer;

  const show = (wanted) => {
    slider.value = wanted; // which keeps it in range
    const frame = slider.valueAsNumber;
    for (const part of parts) part.toggleAttribute("hidden", !framesOf.get(part).includes(frame));
    slider.setAttribute("aria-valuetext", caption.querySelector(":not([hidden])").textContent);
    back.setAttribute("aria-disabled", frame === 0);
    next.setAttribute("aria-disabled", frame === last);
  };
  const pause = () => {
    timer = clearInterval(timer);
    play.textContent = "Play";
    caption.setAttribute("aria-live", "polite");
  };
  const advance = () => {
    show(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === last || !root.isConnected) pause();
  };
  const start = () => {
    play.textContent = "Pause";
    caption.setAttribute("aria-live", "off");
    timer = setInterval(advance, 1200);
    if (slider.valueAsNumber === last) show(0);
    else advance();
  };
  const step = (frames) => {
    pause();
    show(slider.valueAsNumber + frames);
  };

  back.onclick = () => step(-1);
  next.onclick = () => step(1);
  play.onclick = () => (timer ? pause() : start());
  controls.oninput = () => step(0);
  slider.onkeydown = (event) => {
    if (event.key.startsWith("Arrow")) event.stopPropagation(); // or a notebook takes it
  };
  controls.hidden = false;
  step(0);
}
