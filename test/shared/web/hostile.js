// A lesson whose every text tries to become markup.
export const HOSTILE = `</script></title><!--<script>"'><img id=broken src=x onerror=alert(1)>`;
export const HOSTILE_FILE = `a"'><img id=broken src=x> #1?.yaml`;
export const HOSTILE_PAGE = "lessons/a-img-id-broken-src-x-1.html";
export const HOSTILE_LESSON = JSON.stringify({
  title: HOSTILE,
  start: "2001-01-20T12:00:30",
  duration: "5m",
  crontabs: { root: "* * * * * tick\n" },
  lesson: [{ after: "0s", say: `Narration ${HOSTILE}` }],
});
