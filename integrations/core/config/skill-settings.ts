export const skillSettings = {};
