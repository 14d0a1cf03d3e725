// This runs before the app, in any browser at all, so it is written in ES5 and is not a module.
(function () {
  var isFirefox = "MozAppearance" in document.documentElement.style;
  // Each is the first version with that feature. They follow the browserslist in package.json.
  var isChromium85 = "replaceAll" in String.prototype;
  var isSafari15_4 = "HTMLDialogElement" in window;
  var isFirefox115 = "toSorted" in Array.prototype;
  var hasModules = "noModule" in document.createElement("script");
  if (hasModules && isChromium85 && isSafari15_4 && (!isFirefox || isFirefox115)) return;

  var message = document.createElement("main");
  message.style.cssText =
    "display: block; max-width: 36em; margin: 0 auto; padding: 2em; font-family: sans-serif";
  document.body.style.cssText = "background: #14121c; color: #f5f1ea";

  function add(tag, text) {
    message.appendChild(document.createElement(tag)).appendChild(document.createTextNode(text));
  }
  add("h1", "This browser is too old");
  add("p", "Gamenight needs Chrome or Edge 85, Firefox 115, Safari or iOS 15.4, or anything newer.");
  add("p", "Update this browser, or open the same link on another device.");
  add("p", "On a TV, open the link on a laptop and connect that by cable, or cast its screen.");

  // Without its element, the app does not start.
  document.body.replaceChild(message, document.getElementById("app"));
})();
