from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils import timezone
from django.views.decorators.http import require_POST

from cardsite import limits

from .forms import DeleteForm, LogInForm, SignUpForm
from .guests import GUEST, adopt, current_player, delete_player, session_guest
from .models import NAME_TAKEN, Player
from .names import name_key
from .tickets import form_ticket

DOUBLE_CLICK = timedelta(seconds=30)


class LogIn(auth_views.LoginView):
    template_name = "accounts/login.html"
    form_class: Any = LogInForm

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form(form_class)
        form.label_suffix = ""
        if GUEST not in self.request.session:
            del form.fields["keep_games"]
        return form

    def form_valid(self, form: Any) -> HttpResponse:
        return self.enter(form.get_user(), form)

    def enter(self, player: Player, form: Any) -> HttpResponse:
        guest = session_guest(self.request)
        login(self.request, player, backend="django.contrib.auth.backends.ModelBackend")
        if guest and form.cleaned_data.get("keep_games"):
            adopt(self.request, guest, player)
        return redirect(self.get_success_url())


class SignUp(LogIn):
    """Logging in, to an account that is made first."""

    template_name = "accounts/signup.html"
    form_class = SignUpForm

    def get_form_kwargs(self) -> dict[str, Any]:
        return {key: value for key, value in super().get_form_kwargs().items() if key != "request"}

    def form_valid(self, form: Any) -> HttpResponse:
        limits.count(self.request, limits.SIGN_UPS)
        player = form.save(commit=False)  # Hashing is slow, so it stays outside the transaction.
        player.ticket = form_ticket(self.request) or ""
        try:
            with transaction.atomic():
                player.save()
        except IntegrityError:
            form.add_error("username", ValidationError(NAME_TAKEN, "unique"))
            return self.form_invalid(form)
        messages.success(self.request, f"Welcome, {player}.")
        return self.enter(player, form)

    def form_invalid(self, form: Any) -> HttpResponse:
        """The browser shows only the second reply to a double click, when the first has already taken the name."""
        name, ticket = self.request.POST.get("username", ""), form_ticket(self.request)
        if form.has_error("username", "unique"):
            just_made = Player.objects.filter(name_key=name_key(name.strip()), joined__gt=timezone.now() - DOUBLE_CLICK)
            if ticket and (player := just_made.filter(ticket=ticket, is_active=True).first()):
                return self.enter(player, form)
        return super().form_invalid(form)


class ChangePassword(SuccessMessageMixin[Any], auth_views.PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("accounts:account")
    success_message = "Your password is changed."

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"label_suffix": ""}


@require_POST
def log_out(request: HttpRequest) -> HttpResponse:
    guest = request.session.get(GUEST)
    logout(request)
    if guest:  # Games that were not taken into the account are still this browser's.
        request.session[GUEST] = guest
    messages.success(request, "You are logged out.")
    return redirect("lobby")


@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html")


def delete(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if not player:
        return auth_views.redirect_to_login(request.path)
    form = DeleteForm(request.POST if request.method == "POST" else None, player)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    delete_player(player)
    logout(request)
    messages.success(request, f"Your {'games are' if player.is_guest else 'account and its games are'} deleted.")
    return redirect("lobby")
