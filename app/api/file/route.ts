export { getFile as GET, putFile as PUT } from "../../../generator/api/file.ts";
