import type { Fields } from "../../../lib/rocketchat/fields.ts";
import { renamed } from "./rename.ts";

const FIELDS = {
  collapsed: "collapsed",
  color: "color",
  text: "text",
  timestamp: "ts",
  timestampLink: "message_link",
  thumbnailUrl: "thumb_url",
  imageUrl: "image_url",
  audioUrl: "audio_url",
  videoUrl: "video_url",
  type: "type",
  description: "description",
  actionButtonsAlignment: "button_alignment",
  actions: "actions",
  fields: "fields",
  fileId: "fileId",
};
const AUTHOR = { name: "author_name", link: "author_link", icon: "author_icon" };
const TITLE = { value: "title", link: "title_link", displayDownloadLink: "title_link_download" };

export function attachmentOf(attachment: Fields): Fields {
  return {
    ...renamed(attachment, FIELDS),
    ...(attachment.author_name ? { author: renamed(attachment, AUTHOR) } : {}),
    ...(attachment.title ? { title: renamed(attachment, TITLE) } : {}),
  };
}
