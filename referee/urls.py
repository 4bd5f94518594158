from django.urls import include, path, re_path

from api.views.service import Alive, Health, JobsHealth
from referee.admin import site
from referee.pages import app_page

urlpatterns = [
    path("healthz", Health.as_view()),
    path("healthz/jobs", JobsHealth.as_view()),
    path("livez", Alive.as_view()),
    path("admin/", site.urls),
    path("api/", include("api.urls")),
    re_path(r"^(?!api/|ws/)", app_page),
]

handler400 = "api.problems.bad_request"
handler404 = "api.problems.not_found"
handler500 = "api.problems.server_error"
