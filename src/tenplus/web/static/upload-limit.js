// Stops a form before it sends a file that would be refused on the way, and says why.
const notice = document.querySelector("[data-most-bytes]");
const input = notice.closest("form").querySelector("input[type=file]");

input.addEventListener("change", () => {
  const isTooLarge = input.files[0]?.size > Number(notice.dataset.mostBytes);
  notice.hidden = !isTooLarge;
  input.setCustomValidity(isTooLarge ? "This file is too large to send from here." : "");
});
