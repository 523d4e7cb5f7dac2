// What a test does with a page, as a reader would.

const all = (selector) => [...document.querySelectorAll(selector)];

function say(...words) {
  const line = document.createElement("samp");
  line.textContent = words.join(" ");
  document.body.append(line);
}

addEventListener("error", (event) => say("ERROR", event.message));
addEventListener("securitypolicyviolation", (event) => say("ERROR", event.blockedURI));

/** The text of the parts of each element that `selector` finds. */
function read(selector) {
  for (const element of all(selector).filter((each) => each.checkVisibility()))
    say([...element.children].map((part) => part.textContent.trim()).join(" | "));
}

const press = (selector, text) =>
    all(selector).find((each) => each.textContent === text).click();

/** Sends an event to a point of a drawing, given in fractions from its top left. */
function pointAt(id, across, down, type = "pointermove") {
  const drawing = document.getElementById(id), box = drawing.getBoundingClientRect();
  drawing.dispatchEvent(new PointerEvent(
      type, {clientX: box.left + across * box.width, clientY: box.top + down * box.height}));
}
