// Shows the times in the device's own zone, unless one has been chosen.
const zone = document.querySelector("#zone");
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
zone?.addEventListener("change", () => zone.form.submit());
if (zone?.dataset.unknown !== undefined && [...zone.options].some((option) => option.value === own)) {
  const url = new URL(location);
  url.searchParams.set("zone", own);
  location.replace(url);
}
