"""Shows one empty page in Qt WebEngine 5.15, which is Chromium 87. Tests drive it over the DevTools protocol."""

import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

application = QApplication(sys.argv)
view = QWebEngineView()
# A profile with no name keeps nothing on disk.
profile = QWebEngineProfile()
view.setPage(QWebEnginePage(profile, view))
view.resize(1920, 1080)
view.loadFinished.connect(lambda: print("ready", flush=True))
view.load(QUrl("about:blank"))
view.show()
application.exec()
