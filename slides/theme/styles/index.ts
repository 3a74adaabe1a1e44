import "../../../site/src/styles/tokens.css";
import "./base.css";
import "./layouts.css";
import "./code.css";
